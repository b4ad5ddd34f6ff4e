export * from '@stylome/presets';
